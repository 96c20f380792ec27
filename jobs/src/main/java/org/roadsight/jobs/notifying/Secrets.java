package org.roadsight.jobs.notifying;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import org.roadsight.core.RoadsightException;

/** Reads secrets and addresses, with errors that quote neither. */
record Secrets(Map<String, String> environment) {
  String get(String variable) {
    String secret = environment.getOrDefault(variable, "");
    if (secret.isBlank()) {
      // A name that could be no variable's is most likely the secret itself, in the wrong place.
      throw new RoadsightException(
          variable.matches("[A-Z_][A-Z0-9_]*")
              ? "The environment variable %s is not set. Set it.".formatted(variable)
              : "A key that ends in _env names no environment variable that is set. Correct it.");
    }
    return secret;
  }

  static URI address(String text, String plain, String secure) {
    try {
      URI uri = new URI(text.strip());
      if (uri.getRawUserInfo() != null) {
        throw new RoadsightException(
            "Its address holds a user or a password. Remove them: secrets come from the environment.");
      }
      if (uri.getHost() != null
          && uri.getPort() <= 65_535
          && List.of(plain, secure).contains(String.valueOf(uri.getScheme()))) {
        return uri;
      }
    } catch (URISyntaxException _) {
      // Its message quotes the address.
    }
    throw new RoadsightException(
        "Its address is not valid. Begin it with %s:// or %s:// and a host."
            .formatted(secure, plain));
  }

  @Override
  public String toString() {
    return "Secrets";
  }
}
