package org.slotwise.instances;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.model.InputException;
import org.slotwise.model.Problem;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.PackingProblem;

class ProblemsTest {
    @TempDir
    Path folder;

    private Problem<?> read(String name, String text) throws IOException {
        return Problems.read(Files.writeString(folder.resolve(name), text.replace("~", "\n")))
                .problem();
    }

    private static List<String> cells(Problem<?> problem) {
        MatchingProblem matrix = (MatchingProblem) problem;
        return IntStream.range(0, matrix.rows())
                .mapToObj(row -> IntStream.range(0, matrix.columns())
                        .map(column -> matrix.pair(row, column))
                        .mapToObj(pair -> pair < 0
                                ? "x"
                                : matrix.costs()
                                        .decimal(matrix.costs().get(pair))
                                        .toString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,2,~-3,x,6",
                "1,5;2;~-3;inf;6",
                "\uFEFF1.5\t2\t-\r~\r~-3\tX\t6\r~",
                "Costs 2027~~task,a,b,c~t1,1.5,2,~t2,-3,,6~Total,-1.5,2,6",
                "a,b,c~t1,1.5,2,~t2,-3,,6",
                ",0,1,2~0,1.5,2,~1,-3,,6",
                "task,a,b,c,~t1,1.5,2,,~t2,-3,,6,",
                ",a,b,c,total~t1,1.5,2,,3.5~t2,-3,,6,3",
                ",1.5,2,,~,-3,,6,"
            })
    void aMatrixReadsTheSameHoweverItIsSaved(String text) throws IOException {
        assertThat(cells(read("costs.csv", text))).containsExactly("1.5 2 x", "-3 x 6");
    }

    @Test
    void nativeCostsMayBeListsOrMaps() throws IOException {
        assertThat(
                        cells(
                                read(
                                        "m.yaml",
                                        "{rows: [[1.5, 2, null], {name: t, costs: {c: 6, a: -3}}], columns: [a, b, c], problem: Matching}")))
                .containsExactly("1.5 2 x", "-3 x 6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.txt  | 2~1 2~3 4                                   | matching | 2 rows, 2 columns, 4 allowed pairs
            a      | 3 10.5~1 2~3 4~5 6~0 1 1                    | knapsack | 3 items, 1 dimension
            a.txt  | 1~3 2 0~1 2 3~1 1 1~2 2 2~5 5               | knapsack | 3 items, 2 dimensions
            a.txt  | 5~100~30~40~50~60~70                        | packing  | 5 items, 1 dimension, 1 bin type
            a.txt  | 1~ t1~100.0 3 2~36.6~50~70                  | packing  | 3 items, 1 dimension, 1 bin type
            a.vbp  | 2~10 10~2~1 2 3~4 0 2                       | packing  | 5 items, 2 dimensions, 1 bin type
            a.yaml | {problem: knapsack, capacity: 5, items: [{profit: 1, size: 2}]} | knapsack | 1 item, 1 dimension
            a.yaml | {problem: packing, bins: [{capacity: 9}], items: [4, {size: 2, count: 3}]} | packing | 4 items, 1 dimension, 1 bin type
            a.yaml | {problem: classes, classes: [{arrival: 1e-3, rates: [0.12345678901234567, 9e9]}]} | classes | 1 job class on 2 server types
            """)
    void nameOrContentTellsTheFormat(String name, String text, String kind, String size) throws IOException {
        Problem<?> problem = read(name, text);
        assertThat(problem.kind()).isEqualTo(kind);
        assertThat(problem.describe()).isEqualTo(size);
    }

    @Test
    void knapsackSizesComeByDimension() throws IOException {
        KnapsackProblem problem = (KnapsackProblem) read("a.txt", "1~3 2 0~1 2 3~10 20 30~0.5 0.6 0.7~50 1");
        assertThat(problem.sizes().copyOf(1)).containsExactly(200, 6);
        assertThat(problem.capacity()).containsExactly(500, 10);
    }

    @Test
    void eachComputerIsABinTypeOfItsOwn() throws IOException {
        String computer = "{\"id\": 0, \"cpuPower\": 4, \"memory\": 8, \"networkBandwidth\": 2, \"cost\": 70}";
        PackingProblem problem = (PackingProblem)
                read(
                        "cloud.json",
                        "{\"id\": 0, \"computerList\": [" + computer + ", " + computer
                                + "], \"processList\": [{\"requiredCpuPower\": 1, \"requiredMemory\": 3, \"requiredNetworkBandwidth\": 2, \"computer\": null}]}");
        assertThat(problem.describe()).isEqualTo("1 item, 3 dimensions, 2 bin types");
        assertThat(problem.sizes().copyOf(0)).containsExactly(1, 3, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.csv  | 1,2~3                          | line 2: the row has 1 cell
            a.csv  | 1,2~3,n/a                      | line 2: column 2: 'n/a' is not a number
            a.csv  | 1,5;2.000~3;4                  | could stand between thousands
            a.csv  | n/a,2~3,4                      | give every row a name
            a.csv  | 1;2~1,500;3                    | '1,500' is not a number
            a.vbp  | 1~10~2~3 1                     | the file ends where a size should be
            a.bpp  | 1~10~3~4                       | line 4: '4' follows the end of the data
            a.bpp  | 1~10~-3                        | a size of item 0 is -3
            a.txt  | 7 7 7                          | give --format
            a.txt  | 2~u1 10 1 1 5~u2 10 1 1 6      | give --instance, from 0 to 1 or a name such as u1
            a.yaml | {problem: knapsak}             | did you mean 'knapsack'?
            a.yaml | {problem: knapsack, capacity: {cores: 5}, items: [{profit: 1, size: {core: 2}}]} | did you mean 'cores'?
            a.yaml | {problem: knapsack, capacity: [5, 5], items: [{name: a, profit: 1, size: 2}]}    | a lists 1 number, and needs 2
            a.yaml | {problem: packing, bins: [{capacity: 5}, {capacity: 9}], items: [1]}             | 'cost' is missing
            """)
    void faultsAreNamed(String name, String text, String message) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(name)
                .hasMessageContaining(message);
    }
}
