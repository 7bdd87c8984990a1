"""The measurements of `./build.sh bench`. Each is a module with `measure(bench)`, which yields rows."""
