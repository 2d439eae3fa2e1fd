/* Student's t distribution, for fractional degrees of freedom too. */
#pragma once

/* The probability of a value above `t`. */
double student_upper_tail(double t, double degrees);

/* The value that has this probability above it, for a tail up to 0.5. */
double student_critical_value(double upper_tail, double degrees);
double normal_critical_value(double upper_tail);
