# The layering check accepts the sources, and rejects an include that points upward.

assert_stdout "'$ROOT/.ci/check-includes' '$ROOT/src'" </dev/null
for violation in check:output/stream.h util:hanoi.h cli:lib/internal.h format:../cli/job.h; do
    layer=${violation%:*} header=${violation#*:}
    rm -rf sources && mkdir -p "sources/$layer"
    echo "#include \"$header\"" >"sources/$layer/file.c"
    assert_stdout "'$ROOT/.ci/check-includes' sources; echo \$?" "$layer/file.c:1: $layer must not include $header
1"
done
