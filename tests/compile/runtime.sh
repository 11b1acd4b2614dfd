#!/bin/sh
# Answers as a checked .NET with the driver would. The second method crashes it, the third hangs, the fourth fails an
# assertion, and the sixth crashes it only after another method.
[ $# = 5 ] || exit 1
cases=$4 log=$5 is_first=yes
echo "loaded $2/$3.dll"
while read -r token _; do
    row=$((token & 0xffffff))
    case $row in
        2) kill -s SEGV $$ ;;
        3) exec sleep 1000 ;;
        4) echo "Assert failure(PID 1): Assertion failed 'x' in 'C:M4()' during 'Morph - Global'" >&2; kill -s ABRT $$ ;;
        6) [ $is_first = yes ] || kill -s BUS $$ ;;
    esac
    start=$(wc -c < "$log") size=$((row + ${DOTNET_Padding:-0}))
    echo "       nop      $size
; Total bytes of code $size, prolog size 0, PerfScore $size.50, instruction count 1
   $row: JIT compiled C:M$row() [FullOpts, IL size=1, code size=$size]" >> "$log"
    printf '%s\t%s\t\n' "$start" "$(wc -c < "$log")"
    is_first=no
done < "$cases"
