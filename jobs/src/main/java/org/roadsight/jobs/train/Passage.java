package org.roadsight.jobs.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Part;
import org.roadsight.data.tuning.Dialogue;
import org.roadsight.engine.training.Example;
import org.roadsight.jobs.recipes.Coursebook;

/**
 * Rounds of a file's row that have the same pictures before them. A row has a passage for each turn
 * that brings new ones.
 *
 * @param from the turn with the last of its pictures
 * @param to the turn after its last answer
 */
record Passage(Coursebook.Row row, int from, int to) {
  /** LLaVA's files end a picture's line, which each family here does in its own way. */
  private static final Pattern PICTURE = Pattern.compile(Dialogue.PICTURE + "\n?");

  private static final Pattern BOX = Pattern.compile(Dialogue.BOX);

  static List<Passage> in(Coursebook.Row row) {
    List<Dialogue.Turn> turns = row.dialogue().turns();
    List<Passage> passages = new ArrayList<>();
    int from = turns.size() % 2; // after a system message
    for (int to = from + 2; to <= turns.size(); to += 2) {
      if (to == turns.size() || turns.get(to).count(Dialogue.PICTURE) > 0) {
        passages.add(new Passage(row, from, to));
        from = to;
      }
    }
    return passages.stream().filter(it -> it.answers() > 0 && !it.pictures().isEmpty()).toList();
  }

  int answers() {
    return (int) turns().subList(from, to).stream().filter(Dialogue.Turn::learnt).count();
  }

  int characters() {
    return turns().subList(from, to).stream().mapToInt(it -> it.text().length()).sum();
  }

  List<Coursebook.Plate> pictures() {
    return row.pictures()
        .subList(
            0, turns().subList(0, to).stream().mapToInt(it -> it.count(Dialogue.PICTURE)).sum());
  }

  /** Equal for passages that can share a prefix. */
  Object opening() {
    List<String> said = turns().stream().map(Dialogue.Turn::text).toList();
    List<Object> before =
        List.of(
            said.subList(0, from),
            pieces(said.get(from)).subList(0, turns().get(from).count(Dialogue.PICTURE)));
    return before.toString().contains(Dialogue.BOX) ? this : List.of(pictures(), before);
  }

  /** Its turns as text, with boxes in the model's form. */
  List<String> texts(Function<Dialogue.Mark, String> form) {
    Iterator<Dialogue.Mark> boxes = row.dialogue().boxes().iterator();
    List<String> texts = new ArrayList<>();
    for (Dialogue.Turn turn : turns().subList(0, to)) {
      texts.add(
          BOX.matcher(turn.text())
              .replaceAll(tag -> boxes.hasNext() ? form.apply(boxes.next()) : tag.group()));
    }
    return texts;
  }

  /** All up to its last picture. A picture is shown by its file and the text before it. */
  List<Part> prefix(List<String> texts, BiFunction<Path, String, List<Part>> show) {
    Iterator<Coursebook.Plate> pictures = row.pictures().iterator();
    List<Part> parts = new ArrayList<>();
    for (int turn = 0; turn <= from; turn++) {
      parts.add(turns().get(turn).speaker());
      List<String> pieces = pieces(texts.get(turn));
      for (String before : pieces.subList(0, pieces.size() - 1)) {
        if (!before.isEmpty()) {
          parts.add(new Part.Text(before));
        }
        parts.addAll(show.apply(pictures.next().file(), before));
      }
      if (turn < from) {
        parts.add(new Part.Text(pieces.getLast()));
      }
    }
    return parts;
  }

  List<Example.Exchange> exchanges(List<String> texts) {
    List<String> said = new ArrayList<>(texts.subList(from, to));
    said.set(0, pieces(said.getFirst()).getLast());
    return IntStream.range(0, said.size())
        .filter(turn -> turns().get(from + turn).learnt())
        .mapToObj(turn -> new Example.Exchange(List.copyOf(said.subList(0, turn)), said.get(turn)))
        .toList();
  }

  private List<Dialogue.Turn> turns() {
    return row.dialogue().turns();
  }

  /** The text before each picture, and then that after the last. */
  private static List<String> pieces(String text) {
    return List.of(PICTURE.split(text, -1));
  }
}
