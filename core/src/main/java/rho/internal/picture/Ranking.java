package rho.internal.picture;

import java.util.List;

/**
 * What a search found.
 *
 * @param hits the frames that stand clear, the earliest first
 * @param candidates the best frames, the best first, whether they stand clear or not
 */
public record Ranking(List<Scored> hits, List<Scored> candidates) {}
