package dev.zarith.core.server.living;

import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.looks.Looks;
import dev.zarith.core.server.port.PlotPort;

/** What all plots of one level work with. */
record Means(GroupHost host, PlotPort port, Natures natures, Looks looks) {}
