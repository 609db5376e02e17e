package rho.internal.check;

/** What is wrong, and how to mend it. */
public record Mistake(String fault, String mend) {}
