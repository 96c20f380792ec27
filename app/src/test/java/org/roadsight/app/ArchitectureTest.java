package org.roadsight.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.roadsight");

  @Test
  void importsPointOnlyDown() {
    var floors = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String module : new String[] {"app", "jobs", "data", "vision", "engine", "core"}) {
      floors = floors.layer(module).definedBy("org.roadsight." + module + "..");
    }
    floors = floors.whereLayer("app").mayNotBeAccessedByAnyLayer();
    for (String module : new String[] {"data", "vision", "engine"}) {
      floors = floors.whereLayer(module).mayOnlyAccessLayers("core");
    }
    floors.whereLayer("core").mayNotAccessAnyLayer().check(CLASSES);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.roadsight.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTheTensorPackageTouchesLibtorch() {
    confine("org.roadsight.engine.tensor..", "org.bytedeco.pytorch..");
  }

  @Test
  void onlyTheTensorPackageHandsMemoryToTheKernels() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.roadsight.engine.tensor", "org.roadsight.engine.kernels")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.roadsight.engine.kernels")
        .check(CLASSES);
  }

  @Test
  void onlyTheOnnxPackageTouchesOnnxRuntime() {
    confine("org.roadsight.vision.onnx..", "ai.onnxruntime..");
  }

  @Test
  void onlyTheWorkspacePackageTouchesSql() {
    confine("org.roadsight.data.workspace..", "java.sql..", "org.jdbi..", "org.sqlite..");
  }

  @Test
  void onlyTheParquetPackageTouchesParquet() {
    confine("org.roadsight.data.parquet..", "org.apache.parquet..");
  }

  @Test
  void onlyTheCommandLineParsesArguments() {
    confine("org.roadsight.app.cli..", "picocli..");
  }

  @Test
  void onlyTheWebPackageAndTheConsoleTouchTheWebServer() {
    confine(
        "org.roadsight.app.[web|console]..",
        "io.javalin..",
        "org.eclipse.jetty..",
        "jakarta.servlet..");
  }

  private static void confine(String home, String... libraries) {
    noClasses()
        .that()
        .resideOutsideOfPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(libraries)
        .check(CLASSES);
  }
}
