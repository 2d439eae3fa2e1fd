#include "analyzer/rules/stats/student.h"

#include <math.h>

enum {
	MAX_TERMS = 10000,
	MAX_STEPS = 200,
};

static double away_from_zero(double value)
{
	return fabs(value) < 1e-300 ? 1e-300 : value;
}

/* The regularised incomplete beta function, as a continued fraction evaluated by Lentz's method. */
static double beta_fraction(double a, double b, double x, double one_minus_x)
{
	double fraction = 1;
	double upper = 1;
	double lower = 0;
	for (int term = 1; term < MAX_TERMS; term++) {
		double m = floor(term / 2.0);
		double numerator = term % 2 ? -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
					    : m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m));
		lower = 1 / away_from_zero(1 + numerator * lower);
		upper = away_from_zero(1 + numerator / upper);
		fraction *= upper * lower;
		if (fabs(upper * lower - 1) < 1e-15)
			break;
	}
	return exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log(one_minus_x)) / (a * fraction);
}

double variance_ratio_upper_tail(double ratio, double upper_degrees, double lower_degrees)
{
	if (isinf(ratio))
		return 0;
	double a = lower_degrees / 2;
	double b = upper_degrees / 2;
	double x = a / (a + b * ratio);
	double one_minus_x = b * ratio / (a + b * ratio);
	/* The fraction converges quickly only below this point; the function's symmetry gives the rest. */
	return x < (a + 1) / (a + b + 2) ? beta_fraction(a, b, x, one_minus_x)
					 : 1 - beta_fraction(b, a, one_minus_x, x);
}

double student_upper_tail(double t, double degrees)
{
	double both_tails = variance_ratio_upper_tail(t * t, 1, degrees);
	return t > 0 ? both_tails / 2 : 1 - both_tails / 2;
}

static double tail_of(double t, double degrees)
{
	return isinf(degrees) ? erfc(t / M_SQRT2) / 2 : student_upper_tail(t, degrees);
}

static double density_of(double t, double degrees)
{
	if (isinf(degrees))
		return exp(-t * t / 2) / sqrt(2 * M_PI);
	return exp(lgamma((degrees + 1) / 2) - lgamma(degrees / 2) - (degrees + 1) / 2 * log1p(t * t / degrees)) /
	       sqrt(degrees * M_PI);
}

/* The tail is convex above zero, so Newton's method climbs from there to the answer and never overshoots. */
double student_critical_value(double upper_tail, double degrees)
{
	double t = 0;
	double step = INFINITY;
	for (int i = 0; i < MAX_STEPS && step > 1e-9 * t; i++) {
		step = (tail_of(t, degrees) - upper_tail) / density_of(t, degrees);
		t += step;
	}
	return t;
}

double normal_critical_value(double upper_tail)
{
	return student_critical_value(upper_tail, INFINITY);
}
