package org.roadsight.data.incidents;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;

/**
 * Where notifications go, as {@code roadsight.yaml} says it. Keys that end in "env" name
 * environment variables.
 */
public record Destination(
    @Nullable String webhook,
    @Nullable String webhookEnv,
    @Nullable String secretEnv,
    @Nullable String mqtt,
    @Nullable String topic,
    @Nullable String username,
    @Nullable String passwordEnv) {
  public String topicPrefix() {
    return requireNonNullElse(topic, "roadsight");
  }

  /** Refuses keys that do not go together. */
  public Destination checked() {
    if ((webhook == null ? 0 : 1) + (webhookEnv == null ? 0 : 1) + (mqtt == null ? 0 : 1) != 1) {
      throw new RoadsightException("Give exactly one of webhook, webhook_env and mqtt.");
    }
    if (mqtt == null && secretEnv == null) {
      throw new RoadsightException(
          "A webhook is signed. Name the variable that holds its secret with secret_env.");
    }
    if (mqtt == null
        ? topic != null || username != null || passwordEnv != null
        : secretEnv != null) {
      throw new RoadsightException(
          "secret_env is for webhooks, and topic, username and password_env are for MQTT.");
    }
    if (passwordEnv != null && username == null) {
      throw new RoadsightException("password_env needs a username. Add one.");
    }
    if (!topicPrefix().matches("[^#+$\\p{Cntrl}][^#+\\p{Cntrl}]{0,199}")) {
      throw new RoadsightException("topic must be 1 to 200 characters, with no wildcard.");
    }
    return this;
  }
}
