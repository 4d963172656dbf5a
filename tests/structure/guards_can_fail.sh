#!/usr/bin/env bash
# The checks of the include order and of the binary interface must each catch a planted break.
set -euo pipefail
build=${1:?usage: guards_can_fail.sh BUILD}
root=$(dirname "$0")/../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$root"/{sdk,plugins} "$scratch"

echo '#include "render/plan.hpp"' >>"$scratch/sdk/src/frame/views.cpp"
told=$("$root/tests/structure/include_order.sh" "$scratch") && exit 1
[[ $told == *views.cpp*render/plan.hpp* ]]

sed -i 's/^struct Rect {/& int added;/; s/enum class Alpha { /&added, /' "$scratch/sdk/include/framegate/frame.hpp"
told=$(FRAMEGATE_HEADERS=$scratch/sdk/include "$root/tests/release/abi.sh" "$build" "$root"/tests/release/*/abi.txt) && exit 1
[[ $told == *"framegate::Alpha::straight 0"* && $told == *"member framegate::Rect x at 0"* ]]
