//! JNI and C exports.
