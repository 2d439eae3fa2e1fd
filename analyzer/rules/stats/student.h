/* Student's t distribution and the F distribution, for fractional degrees of freedom too. */
#pragma once

/* The probability of a value above `t`. */
double student_upper_tail(double t, double degrees);

/* The probability that one estimate of a variance is over `ratio` times another of the same variance. */
double variance_ratio_upper_tail(double ratio, double upper_degrees, double lower_degrees);

/* The value that has this probability above it, for a tail up to 0.5. */
double student_critical_value(double upper_tail, double degrees);
double normal_critical_value(double upper_tail);
