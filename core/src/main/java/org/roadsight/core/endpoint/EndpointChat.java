package org.roadsight.core.endpoint;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A model behind an endpoint. Each branch is one HTTP request.
 *
 * <ul>
 *   <li>A branch that gets no answer has a {@link Reply#failed} reply. What would fail every branch
 *       is thrown.
 *   <li>A reply is cached under the URL and the whole request, unless it failed or was sampled
 *       without a seed.
 *   <li>A reply's text arrives in one piece. It has the probabilities of its choices only if the
 *       server gives log probabilities.
 *   <li>Closing reports what was spent.
 * </ul>
 */
public final class EndpointChat implements Chat {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final int MOST_LOGPROBS = 20;

  /** How the model is shown pictures, and how much it may say. */
  public record Manner(
      Profile profile, PixelBudget pixels, int maxTokens, Function<Picture, byte[]> jpeg) {}

  private final Endpoint endpoint;
  private final Manner manner;
  private final Cache cache;
  private final Progress progress;
  private final Bill bill = new Bill();
  private final Courier courier;
  private volatile boolean sendsPictures;

  public EndpointChat(Endpoint endpoint, Key key, Manner manner, Cache cache, Progress progress) {
    this.endpoint = endpoint;
    this.manner = manner;
    this.cache = cache;
    this.progress = progress;
    this.courier = new Courier(endpoint, key, this::harmlessRequest, bill, progress);
  }

  @Override
  public Coordinates coordinates(Size picture) {
    return manner.profile().on(picture, manner.pixels());
  }

  @Override
  public void answer(Iterator<ChatRequest> requests, Listener listener) {
    int concurrency = endpoint.limits().concurrency();
    try (var lanes = new Lanes(concurrency)) {
      Deque<List<CompletableFuture<Reply>>> open = new ArrayDeque<>();
      for (int index = 0; !open.isEmpty() || requests.hasNext(); index++) {
        while (open.size() < 2 * concurrency && requests.hasNext()) {
          ChatRequest request = requests.next();
          sendsPictures = request.prefix().stream().anyMatch(Part.Image.class::isInstance);
          Supplier<Messages> prefix =
              Suppliers.memoize(() -> new Messages(request.prefix(), this::dataUrl));
          List<Branch> branches = request.branches();
          open.add(lanes.start(branches.size(), i -> ask(prefix.get(), branches.get(i))));
        }
        List<Reply> replies = lanes.await(open.remove());
        for (int branch = 0; branch < replies.size(); branch++) {
          listener.onText(index, branch, replies.get(branch).text());
        }
        listener.onReplies(index, replies);
      }
    }
  }

  @Override
  public void close() {
    courier.close();
    if (!bill.isEmpty()) {
      progress.note("%s: %s", endpoint.name(), bill);
    }
  }

  private Reply ask(Messages prefix, Branch branch) {
    ObjectNode request = request(prefix, branch);
    Sampling sampling = branch.sampling();
    Cache memory = sampling.temperature() == 0 || sampling.seed() != null ? cache : Cache.NONE;
    var sent = new AtomicBoolean();
    Reply reply;
    try {
      byte[] stored =
          memory.get(
              JSON.writeValueAsString(List.of(endpoint.url(), request, branch.choices())),
              () -> {
                sent.set(true);
                return JSON.writeValueAsBytes(courier.deliver(request).reply(branch.choices()));
              });
      reply = JSON.readValue(stored, Reply.class);
    } catch (Fault fault) {
      reply = Reply.failed(fault.reason());
    }
    bill.count(reply, sent.get());
    return reply;
  }

  /** Fields at their defaults are left out, as some servers refuse those that they do not know. */
  private ObjectNode request(Messages prefix, Branch branch) {
    Sampling sampling = branch.sampling();
    ObjectNode request = JSON.createObjectNode().put("model", endpoint.model());
    request.set("messages", prefix.with(branch.turns()));
    request.put("max_tokens", (int) requireNonNullElse(sampling.maxTokens(), manner.maxTokens()));
    request.put("temperature", sampling.temperature());
    if (sampling.topP() < 1) {
      request.put("top_p", sampling.topP());
    }
    if (sampling.seed() != null) {
      request.put("seed", sampling.seed());
    }
    if (!sampling.stop().isEmpty()) {
      request.set("stop", JSON.valueToTree(sampling.stop()));
    }
    if (!branch.choices().isEmpty()) {
      request.put("logprobs", true).put("top_logprobs", MOST_LOGPROBS);
    }
    return request.setAll(JSON.<ObjectNode>valueToTree(endpoint.fields()));
  }

  private String dataUrl(Picture picture) {
    byte[] jpeg = manner.jpeg().apply(manner.profile().fit(picture, manner.pixels()));
    return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg);
  }

  /** It has a picture only if the work does, since a judge need not take any. */
  private ObjectNode harmlessRequest() {
    var black = new Part.Image(new Picture(64, 64, new byte[3 * 64 * 64]));
    return request(
        new Messages(sendsPictures ? List.of(black) : List.of(), this::dataUrl),
        Branch.asking(
            (sendsPictures ? "Is this picture black?" : "Is snow white?") + " Answer yes or no."));
  }
}
