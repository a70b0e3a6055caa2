package org.slotwise.instances.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.Scenario;
import org.slotwise.model.cluster.scenario.ServerGroup;

class ProfilesTest {
    private static ServerGroup server(String keys) {
        return ScenarioReader.parse("{cluster: {servers: [" + keys + "]}, jobs: []}")
                .cluster()
                .servers()
                .get(0);
    }

    @Test
    void keysBesideAProfileOverrideItAndRatesFollowTheCores() {
        ServerGroup server = server("{cores: 5, name: a, profile: general}");
        assertThat(server.name() + " " + server.memory()).isEqualTo("a " + (64L << 30));
        // 540 MB/s over the 4 cores that are not reserved.
        assertThat(server.storage().get(0).read()).isEqualTo(8 * 135_000_000L);
        assertThat(server("{profile: stas-vm}").storage().stream().map(tier -> tier.read() / (8 * 50_000_000L)))
                .containsExactly(1L, 4L, 12L);
        assertThatThrownBy(() -> server("{profile: genral}")).hasMessageContaining("did you mean 'general'");
    }

    @Test
    void aCatalogueBuildsOnTheBuiltInProfilesAndCannotGoInACircle(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("own.yaml"),
                "{servers: {general: {profile: general, price: 9}}, clusters: {ours: {servers: [{profile: general, count: 3}]}}}");
        assertThat(Profiles.with(file).cluster("ours").servers().get(0).price()).isEqualByComparingTo("9");
        Files.writeString(file, "servers: {a: {profile: b}, b: {profile: a}}");
        assertThatThrownBy(() -> Profiles.with(file)).hasMessageContaining("unknown server profile 'a'");
    }

    /** Saved scenarios name them, so a figure that changes would change what a saved plan is checked against. */
    @Test
    void publishedProfilesNeverChange() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Profiles.Profile profile : Profiles.BUILT_IN.all().stream()
                .filter(one -> one.kind() != Profiles.Kind.RENTAL)
                .toList()) {
            assertThat(profile.source()).isNotEqualTo("not given");
            ScenarioWriter.write(
                    new Scenario(
                            switch (profile.kind()) {
                                case TIER ->
                                    new Cluster(List.of(server(
                                            "{name: n, cores: 1, storage: {t: {profile: " + profile.name() + "}}}")));
                                case SERVER -> new Cluster(List.of(server("{profile: " + profile.name() + "}")));
                                case CLUSTER, RENTAL -> Profiles.BUILT_IN.cluster(profile.name());
                            },
                            List.of()),
                    out);
        }
        assertThat(Arrays.hashCode(out.toByteArray())).isEqualTo(1518815364);
    }
}
