//! The JNI exports, which `dev.zarith.core.bridge.Bridge` declares.

use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{JByteBuffer, JClass, JThrowable, JValue};
use jni::refs::Global;
use jni::sys::{jint, jlong};
use jni::{Env, EnvUnowned, JavaVM, jni_sig, jni_str};
use log::Level;
use once_cell::sync::OnceCell;

use super::buffer::Buffer;
use super::call::{Buffers, call};
use crate::failure::{Failure, Result, Status};
use crate::logger;

/// The class is kept because a worker thread could not find it through a mod's class loader.
static JAVA: OnceCell<(JavaVM, Global<JClass<'static>>)> = OnceCell::new();

/// Returns the length of the reply, or throws.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_zarith_core_bridge_Bridge_call<'local>(
    mut env: EnvUnowned<'local>,
    bridge: JClass<'local>,
    op: jint,
    handle: jlong,
    request: JByteBuffer<'local>,
    request_length: jint,
    reply: JByteBuffer<'local>,
    vertices: JByteBuffer<'local>,
) -> jint {
    let attempt = |env: &Env| -> Result<jint> {
        let request = lend(env, "request", &request)?.shorten(request_length.into())?;
        let reply = lend(env, "reply", &reply)?;
        let vertices = if vertices.is_null() {
            Buffer::empty("vertex")
        } else {
            lend(env, "vertex", &vertices)?
        };
        let length = call(op as u32, handle as u64, Buffers { request, reply, vertices })?;
        let too_long = |_| {
            Failure::new(
                Status::OverLimit,
                format!("no Java buffer holds a reply of {length} bytes"),
            )
        };
        length.try_into().map_err(too_long)
    };
    env.with_env(|env| attempt(env).or_else(|failure| throw(env, &bridge, &failure).map(|()| 0)))
        .resolve::<ThrowRuntimeExAndDefault>()
}

/// Sends log lines and panic reports to `Bridge.log`.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_zarith_core_bridge_Bridge_forwardLog<'local>(
    mut env: EnvUnowned<'local>,
    bridge: JClass<'local>,
) {
    env.with_env(|env| {
        JAVA.get_or_try_init(|| {
            Ok::<_, Error>((env.get_java_vm()?, env.new_global_ref(&bridge)?))
        })?;
        logger::forward_to(log_in_java);
        Ok::<_, Error>(())
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

fn lend(env: &Env, name: &'static str, buffer: &JByteBuffer) -> Result<Buffer> {
    let refuse = |why| Failure::bad_call(format!("the {name} buffer is {why}"));
    if buffer.is_null() {
        return Err(refuse("null"));
    }
    let capacity = env.get_direct_buffer_capacity(buffer).map_err(|_| refuse("not direct"))?;
    let start = env.get_direct_buffer_address(buffer).unwrap_or_default();
    // SAFETY: the argument keeps the buffer alive until the export returns, direct memory never
    // moves, and the Java wrappers pass only writable buffers that belong to the calling thread.
    unsafe { Buffer::new(name, start, capacity) }
}

fn throw(env: &mut Env, bridge: &JClass, failure: &Failure) -> jni::errors::Result<()> {
    let message = env.new_string(&failure.message)?;
    let exception = env.call_static_method(
        bridge,
        jni_str!("exception"),
        jni_sig!("(ILjava/lang/String;)Ljava/lang/RuntimeException;"),
        &[JValue::Int(failure.status as jint), JValue::Object(&message)],
    )?;
    let exception = env.cast_local::<JThrowable>(exception.l()?)?;
    env.throw(exception)
}

fn log_in_java(level: Level, line: &str) {
    let Some((vm, bridge)) = JAVA.get() else { return };
    // A worker that stayed attached would keep the JVM from exiting.
    let sent = vm.attach_current_thread_for_scope(|env| {
        let line = env.new_string(line)?;
        let arguments = [JValue::Int(level as jint), JValue::Object(&line)];
        env.call_static_method(
            bridge,
            jni_str!("log"),
            jni_sig!("(ILjava/lang/String;)V"),
            &arguments,
        )
        .map(drop)
    });
    if sent.is_err() {
        use std::io::Write;
        // Unlike `eprintln!`, this cannot panic, which inside the panic hook would abort.
        _ = writeln!(std::io::stderr(), "[zarith] {level}: {line}");
    }
}
