/**
 * How much of their references' wording answers share: BLEU, ROUGE-L, CIDEr and METEOR, as the
 * scripts behind published tables compute them. Uses nothing but text.
 */
package org.roadsight.data.overlap;
