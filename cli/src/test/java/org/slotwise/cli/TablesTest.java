package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
    @TempDir
    Path folder;

    private String imported(Object jobs, Object servers) throws IOException {
        Path scenario = folder.resolve("s.json");
        Run run = Run.of("import", jobs, servers, "-o", scenario);
        return run.exit() == 0 ? Files.readString(scenario) : run.err();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aSheetFromAnotherLocaleGivesTheSameScenario() throws IOException {
        String clean = imported(
                file("j.csv", "job,stage,tasks,work,memory\na,m,2,1.5,0.5GiB\na,r,1,60,\n"),
                file("c.csv", "server,cores,price\nn,4,0.25\n"));
        assertThat(clean).contains("\"work\":1.5", "512MiB", "0.25");
        assertThat(imported(
                        file(
                                "j.csv",
                                "\uFEFFNightly jobs;;;;\r\n;;;;\r\nJOB;Stage;Tasks;Work (s);Memory [GiB];Notes\r\na;m;2;1,5;0,5;\"slow\r\nat night\"\r\n\r\n;r;1;60;;\r\nTotal;;3;61,5\r\n"),
                        file("c.csv", "Name\tCores\tPrice ($/h)\r\nn\t4\t0,25\r\n")))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "job;work;fixed/a;1.500;2,5|between thousands",
                "job,work,memory/a,1,4|line 2: memory: '4' has no unit",
                "job,work,wrok/a,1,2|did you mean 'work'",
                "job,work,release/a,1,2/a,1,3|release 3 here and 2 above",
                "job,work/a,1,5|under no heading",
                "job,work/a,1/signed off|only the name"
            })
    void whatIsDoubtfulIsNamed(String rows, String message) throws IOException {
        assertThat(imported(file("j.csv", rows.replace('/', '\n')), "../examples/servers.csv"))
                .contains(message);
    }

    @Test
    void aPlanAsCsvKeepsNamesAsTextAndChecks() throws IOException {
        Path scenario =
                file("s.yaml", "{cluster: small, jobs: [{name: '=SUM(A1)', stages: [{name: 'a,b', work: 2}]}]}");
        Path plan = folder.resolve("plan.csv");
        Run.of("solve", scenario, "--solver", "list", "-o", plan);
        assertThat(Files.readAllLines(plan).get(1)).isEqualTo("'=SUM(A1),\"a,b\",0,general-1,ssd,0,2,,");
        assertThat(Run.of("check", scenario, plan).exit()).isZero();
        assertThat(Run.of("solve", "../examples/jobs.csv", "--cluster", "../examples/servers.csv", "--solver", "list")
                        .out())
                .contains("2 jobs, 132 tasks, 5 nodes");
    }
}
