//! Probes, counts, class histograms and the PGO file.
