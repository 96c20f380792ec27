package org.roadsight.app.console.runs;

import java.util.List;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.background.Field;
import org.roadsight.jobs.background.Form;

/** All that form.html shows. The address may fill in a field, as in {@code ?models=run-1}. */
record FormPage(Form form, boolean administrator, List<Input> inputs) {
  record Choice(String name, boolean chosen) {}

  record Input(Field field, String value, List<Choice> choices) {
    boolean one() {
      return field.type() == Field.Type.ONE;
    }

    boolean several() {
      return field.type() == Field.Type.SEVERAL;
    }

    boolean toggle() {
      return field.type() == Field.Type.SWITCH;
    }

    boolean typed() {
      return !one() && !several() && !toggle();
    }
  }

  static FormPage of(Form form, Visit visit) {
    return new FormPage(
        form,
        visit.user().administrator(),
        form.fields().stream().map(it -> input(it, visit.fields(it.name()))).toList());
  }

  /** A list shows its default once, as the choice that leaves the option out. */
  private static Input input(Field field, List<String> given) {
    return new Input(
        field,
        given.isEmpty() ? "" : given.getFirst(),
        field.choices().keySet().stream()
            .filter(it -> field.type() != Field.Type.ONE || !it.equals(field.hint()))
            .map(it -> new Choice(it, given.contains(it)))
            .toList());
  }
}
