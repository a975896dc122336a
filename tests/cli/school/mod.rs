//! Tests of school.
