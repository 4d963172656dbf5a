#!/usr/bin/env bash
# abi.sh BUILD prints the binary interface, a fact a line. With files of such lines after it, it fails if one of
# those no longer holds. New lines are no break. It describes x86-64 with libstdc++.
set -euo pipefail
export LC_ALL=C
build=${1:?usage: abi.sh BUILD [FILE...]}
shift
include=${FRAMEGATE_HEADERS:-$(dirname "$0")/../../sdk/include}

# Clang lays out a type only when its size is asked for.
dump() {
  {
    printf '#include <framegate/%s>\n' framegate.hpp framegate.h gl.hpp plugin.h
    echo 'using namespace framegate; static_assert(sizeof(FrameView) + sizeof(gl::Request)); using gl::Texture, gl::Interop;'
    sed -nE 's/^(typedef )?(struct|class) (FRAMEGATE_API )?([A-Za-z_]+)( : [a-z_: ]+)? \{.*/static_assert(sizeof(\4));/p' \
      "$include"/framegate/*.{h,hpp} | grep -v 'Basic\|(Plan)'
  } | clang++ -x c++ -std=c++20 -fsyntax-only -fno-color-diagnostics -I "$include" "$@" -
}

describe() {
  for library in $(cd "$build" && find lib* -name 'libframegate*.so'); do
    library=$build/$library
    objdump -p "$library" | awk '$1 == "SONAME" { print "soname", $2 }'
    nm -D --defined-only "$library" | awk '$3 ~ /@FRAMEGATE_[0-9]/ { print "symbol", $3 }'
  done
  # A C struct begins with its size, and may grow.
  dump -Xclang -fdump-record-layouts | awk '
    /Dumping AST Record Layout/ { getline; record = $4; ours = record ~ /^framegate[a-zA-Z_:]*(<void>)?$/; next }
    ours && /\|   [a-zA-Z_]/ && !/\)$/ { print "member", record, $NF, "at", $1 }
    ours && /sizeof=/ && record ~ /::/ { sub(/.*sizeof=/, ""); print "size", record, $0 + 0 }'
  # The C functions, whose symbols do not show their types; and each constant by its place, after any that is stated.
  dump -Xclang -ast-dump | awk -F"'" '
    /-FunctionDecl .* framegate_[a-z_]* \047/ { n = split($1, words, " "); print "function", words[n], $2 }
    /-EnumDecl / { place = 0 }
    /-EnumConstantDecl / { n = split($1, words, " "); name = ($2 ~ /^framegate::/ ? $2 "::" : "") words[n]
                           stated = name ~ /^(framegate::|FRAMEGATE_)/; if (stated) print "constant", name, place++; next }
    stated && /-value: Int / { sub(/.*Int /, ""); print "stated", name, $0 }
    /Decl / { stated = 0 }'
}

if (($# == 0)); then
  describe | sort -u
else
  now=$(describe | sort -u)
  broken=$(comm -13 <(echo "$now") <(sort -u "$@"))
  [[ -z $broken ]] || { printf 'These no longer hold:\n%s\n' "$broken"; exit 1; }
fi
