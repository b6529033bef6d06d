/** An example of Zarith's API: {@code /lift} spawns a lift that only creative players can mine, {@code /kart} a car. */
@NullMarked
package com.example.lifts;

import org.jspecify.annotations.NullMarked;
