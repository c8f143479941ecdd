//! Explanations against the rules, and against plain enumeration.
