package dev.zarith.core.block;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Remembers a number that is not negative for each block state, so that a loop over a build asks once for each. */
public final class StateTable {
    private final IntUnaryOperator ask;

    /** By state: the answer plus one, or 0. */
    private int[] answers = new int[0];

    public StateTable(IntUnaryOperator ask) {
        this.ask = ask;
    }

    public int get(int state) {
        return state < answers.length && answers[state] != 0 ? answers[state] - 1 : learn(state);
    }

    private int learn(int state) {
        if (state >= answers.length) {
            answers = Arrays.copyOf(answers, Math.max(state + 1, 2 * answers.length));
        }
        int answer = ask.applyAsInt(state);
        answers[state] = answer + 1;
        return answer;
    }
}
