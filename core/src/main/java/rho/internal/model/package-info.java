/** The models. Each has its plain step, its shortcut, its checks and its proof in one file or one subpackage. */
@NullMarked
package rho.internal.model;

import org.jspecify.annotations.NullMarked;
