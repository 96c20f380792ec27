package org.roadsight.data.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.TextFile;

class TaxonomyTest {
  private final Taxonomy taxonomy = Taxonomy.standard();

  @Test
  void hasTheEightCategoriesAndTwentyFourSubcategoriesOfMits() {
    assertThat(taxonomy.categories()).hasSize(8);
    assertThat(taxonomy.classes()).hasSize(8 + 24);
  }

  @ParameterizedTest
  @CsvSource({"Lorry,truck", "BUSES,bus", "traffic_cone,traffic cone", "people,person"})
  void findsAClassByAnySpelling(String word, String name) {
    assertThat(taxonomy.find(word)).contains(taxonomy.get(name));
  }

  @Test
  void accentMeansTheSameWhenItIsTakenApart() {
    var own = Taxonomy.read(new TextFile("mine.yaml", "categories: [{name: v\u00e9lo}]"));
    assertThat(own.find("Ve\u0301lo")).map(SceneClass::name).contains("v\u00e9lo");
  }

  @Test
  void ambiguousWordMeansNothingByItself() {
    assertThat(taxonomy.find("bike")).isEmpty();
    assertThat(taxonomy.possibleMeanings("Bike")).containsExactly("motorcycle", "bicycle");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "categories: [{name: a}, {name: a}] | listed twice",
        "categories: [{name: a}, {name: b, synonyms: [a]}] | means both a and b",
        "categories: [{name: a, countd: true}] | Did you mean \"counted\"",
        "categories: [{plural: as}] | categories > item 1 > name",
        "categories: [{name: null}] | categories > item 1 > name",
        "categories: [ | line 1: this is not valid YAML"
      })
  void faultyFileIsRefusedWithItsCause(String yaml, String cause) {
    assertThatThrownBy(() -> Taxonomy.read(new TextFile("mine.yaml", yaml)))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("mine.yaml", cause);
  }
}
