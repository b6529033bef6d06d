package dev.zarith.core.server.helm;

import dev.zarith.core.bridge.generated.VehiclesCalls.Survey;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Puts a survey into words. */
final class Verdict {
    private Verdict() {}

    static List<Message> preview(Draft draft, Survey survey) {
        int blocks = draft.cells().size();
        List<Message> lines = new ArrayList<>();
        lines.add(
                switch (survey.drive()) {
                    case AIRSHIP -> Text.HELM_WOULD_FLY.with(blocks);
                    case CAR -> Text.HELM_WOULD_DRIVE.with(blocks, survey.wheels());
                    default -> Text.HELM_WOULD_SAIL.with(blocks, survey.sails());
                });
        lines.addAll(lacks(survey));
        if (survey.drive() == Drive.BOAT && draft.surface() == null) {
            lines.add(Text.HELM_LACKS_WATER.with());
        } else if (survey.drive() == Drive.BOAT && draft.footing() != null) {
            lines.add(Text.HELM_AGROUND.with(draft.footing()));
        }
        lines.add(Text.HELM_CONFIRM.with());
        return lines;
    }

    /** For a group that has just got its helm. */
    static List<Message> ready(Survey survey) {
        Text text = switch (survey.drive()) {
            case AIRSHIP -> Text.HELM_AIRSHIP;
            case CAR -> Text.HELM_CAR;
            default -> Text.HELM_BOAT;
        };
        return Stream.concat(lacks(survey).stream(), Stream.of(text.with())).toList();
    }

    private static List<Message> lacks(Survey survey) {
        return switch (survey.lack()) {
            case null -> List.of();
            case FIRE -> List.of(Text.HELM_LACKS_FIRE.with());
            case ENVELOPE -> List.of(Text.HELM_LACKS_ENVELOPE.with());
            case LIFT -> List.of(Text.HELM_LACKS_LIFT.with(survey.air(), survey.airNeeded()));
            case LOW_WHEELS -> List.of(Text.HELM_LACKS_WHEELS.with());
        };
    }
}
