package org.slotwise.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.slotwise");

    @Test
    void modulesDependOneWay() {
        var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module : List.of("model", "heuristics", "simulator", "solvers", "instances", "bench", "cli")) {
            modules = modules.layer(module).definedBy("org.slotwise." + module + "..");
        }
        modules.whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("heuristics")
                .mayOnlyAccessLayers("model")
                .whereLayer("instances")
                .mayOnlyAccessLayers("model")
                .whereLayer("simulator")
                .mayOnlyAccessLayers("model", "heuristics")
                .whereLayer("solvers")
                .mayOnlyAccessLayers("model", "heuristics", "simulator")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.slotwise.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theCheckerKnowsNoSearchAndNoBound() {
        noClasses()
                .that()
                .resideInAnyPackage("..cluster.plan..", "..cluster.instance..", "..cluster.scenario..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..model.solve..", "..cluster.bound..")
                .check(CLASSES);
    }

    @Test
    void librariesStayInTheirModules() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.slotwise.solvers..", "org.slotwise.bench..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.google.ortools..")
                .check(CLASSES);
        Map.of(
                        "org.optaplanner..",
                        "org.slotwise.solvers..",
                        "io.jenetics..",
                        "org.slotwise.heuristics.engine..",
                        "picocli..",
                        "org.slotwise.cli..",
                        "tools.jackson..",
                        "org.slotwise.instances..")
                .forEach((library, module) -> noClasses()
                        .that()
                        .resideOutsideOfPackage(module)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(library)
                        .check(CLASSES));
    }
}
