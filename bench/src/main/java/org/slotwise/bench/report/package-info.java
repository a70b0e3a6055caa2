/**
 * Self-contained HTML pages of plans, sizings and comparisons. Java decides what a page says and computes its figures;
 * the scripts among the resources only draw them.
 */
@NullMarked
package org.slotwise.bench.report;

import org.jspecify.annotations.NullMarked;
