package io.github.summarizer4j.boundaries;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What code may use and show. The enforcer rules in the POMs say what modules may depend on. */
class BoundariesTest {
  private static final String ROOT = "io.github.summarizer4j";
  private static final Set<String> PUBLIC_PACKAGES =
      Stream.of(
              "",
              ".data",
              ".eval",
              ".eval.assertj",
              ".eval.baseline",
              ".eval.report",
              ".train",
              ".spark",
              ".spring",
              ".springai",
              ".langchain4j")
          .map(suffix -> ROOT + suffix)
          .collect(Collectors.toSet());
  private static final List<String> SHOWN_LIBRARIES =
      List.of(
          "java.",
          "org.assertj.",
          "org.apache.spark.",
          "scala.",
          "org.springframework.",
          "dev.langchain4j.");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void thePublicApiShowsNoInternalTypeAndNoRuntime() {
    List<JavaClass> api = CLASSES.stream().filter(BoundariesTest::isPublicApi).toList();
    assertThat(api)
        .extracting(JavaClass::getPackageName)
        .as("packages that were read")
        .containsAll(PUBLIC_PACKAGES);
    assertThat(api.stream().flatMap(BoundariesTest::leaks)).isEmpty();
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTrainingUsesPyTorch() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".train..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ai.djl.pytorch..", "ai.djl.ndarray..")
        .check(CLASSES);
  }

  @Test
  void searchAndNetworksKnowNoRuntime() {
    noClasses()
        .that()
        .resideInAnyPackage(
            ROOT + ".internal.decoding",
            ROOT + ".internal.layers",
            ROOT + ".internal.models..",
            ROOT + ".internal.tensor")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ai..", ROOT + ".internal.onnx")
        .check(CLASSES);
  }

  /** Only Windows sends it, and the runtime cannot be asked whether it is on. */
  @Test
  void loadingOnnxRuntimeSetsItsTelemetry() {
    assertThat(CLASSES.get(ROOT + ".internal.onnx.NativeRuntime").getMethodCallsFromSelf())
        .anyMatch(call -> call.getName().equals("setTelemetry"));
  }

  @Test
  void theBomListsEveryPublishedModule() throws IOException {
    String bom = Files.readString(Path.of("../summarizer-bom/pom.xml"));
    try (DirectoryStream<Path> modules = Files.newDirectoryStream(Path.of(".."), "summarizer-*")) {
      for (Path module : modules) {
        assertThat(bom).contains("<artifactId>" + module.getFileName() + "</artifactId>");
      }
    }
  }

  private static Stream<String> leaks(JavaClass type) {
    Stream<JavaClass> supertypes =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
            .map(JavaType::getAllInvolvedRawTypes)
            .flatMap(Set::stream);
    Stream<JavaClass> signatures =
        type.getMembers().stream()
            .filter(BoundariesTest::isVisible)
            .map(JavaMember::getAllInvolvedRawTypes)
            .flatMap(Set::stream);
    return Stream.concat(supertypes, signatures)
        .map(JavaClass::getBaseComponentType)
        .filter(shown -> !mayBeShown(shown))
        .map(shown -> type.getName() + " shows " + shown.getName());
  }

  private static boolean mayBeShown(JavaClass type) {
    return type.isPrimitive()
        || SHOWN_LIBRARIES.stream().anyMatch(type.getName()::startsWith)
        || isPublicApi(type);
  }

  private static boolean isPublicApi(JavaClass type) {
    return PUBLIC_PACKAGES.contains(type.getPackageName())
        && isVisible(type)
        && type.getEnclosingClass().map(BoundariesTest::isPublicApi).orElse(true);
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(JavaModifier.PUBLIC)
        || element.getModifiers().contains(JavaModifier.PROTECTED);
  }
}
