/** DeBERTa-v3, the text classifier behind Lingo-Judge. Uses checkpoints, layers and tensors. */
package org.roadsight.engine.deberta;
