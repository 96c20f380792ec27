package org.roadsight.jobs.notifying;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.Mqtt3Client;
import com.hivemq.client.mqtt.mqtt3.Mqtt3ClientBuilder;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3ConnAckException;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.incidents.Destination;
import org.roadsight.data.incidents.Message;

/** Publishes messages with MQTT 3.1.1 at QoS 1, as "roadsight/incident/opened" and so on. */
final class Mqtt implements Channel {
  private final Mqtt3ClientBuilder builder;
  private final String prefix;
  private @Nullable Mqtt3AsyncClient client;

  Mqtt(String url, Destination destination, Secrets secrets) {
    URI address = Secrets.address(url, "mqtt", "mqtts");
    Mqtt3ClientBuilder wanted = Mqtt3Client.builder().serverHost(address.getHost());
    if (address.getScheme().equals("mqtts")) {
      wanted = wanted.sslWithDefaultConfig();
    }
    if (address.getPort() > 0) {
      wanted = wanted.serverPort(address.getPort());
    }
    if (destination.username() != null) {
      var user = wanted.simpleAuth().username(destination.username());
      if (destination.passwordEnv() != null) {
        user = user.password(secrets.get(destination.passwordEnv()).getBytes(UTF_8));
      }
      wanted = user.applySimpleAuth();
    }
    builder = wanted;
    prefix = destination.topicPrefix();
  }

  @Override
  public void send(Message message) throws IOException, InterruptedException {
    if (client == null || !client.getState().isConnected()) {
      client = builder.buildAsync();
      await(client, client.connect());
    }
    await(
        client,
        client
            .publishWith()
            .topic(prefix + "/" + message.type().replace('.', '/'))
            .qos(MqttQos.AT_LEAST_ONCE)
            .payload(message.body().getBytes(UTF_8))
            .send());
  }

  /** A connection that has failed once is not trusted again. */
  private static void await(Mqtt3AsyncClient connection, Future<?> reply)
      throws IOException, InterruptedException {
    try {
      reply.get(TIMEOUT.toMillis(), MILLISECONDS);
    } catch (TimeoutException e) {
      var _ = connection.disconnect();
      throw new IOException("it does not answer in time", e);
    } catch (ExecutionException e) {
      var _ = connection.disconnect();
      throw new IOException(
          e.getCause() instanceof Mqtt3ConnAckException refusal
              ? "it refuses the connection: " + refusal.getMqttMessage().getReturnCode()
              : "it cannot be reached",
          e);
    }
  }

  @Override
  public void close() {
    if (client != null) {
      var _ = client.disconnect();
    }
  }
}
