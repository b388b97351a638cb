# How a cart is compiled and linked: by the desktop, by `warmwheels export`, by the compiler in a
# page, and for the site's built-in carts. The C and the TypeScript get these as constants.

# Carts write "cart.h" and "cart/colors.h".
CART_INCLUDES := -Isrc/runtime -Isrc/runtime/cart

# ---- A user's cart, on either host

# What a module calls in place of these is in src/runtime/cart/module.h. They must stay calls.
REPLACED := $(shell sed -n 's/^[^\#].* REPLACES(\(.*\));/\1/p' src/runtime/cart/module.h)

# The table of lines lets a fault name its line. src/runtime/cart/faults.h handles the checks.
USER_CART_FLAGS := -std=c11 -ffp-contract=off -fPIC -Wall -Werror=implicit-function-declaration \
	-Werror=int-conversion -Werror=incompatible-pointer-types -fdiagnostics-color=never \
	-gdwarf-4 -g1 -ffunction-sections -fno-optimize-sibling-calls \
	-Dexit=cart_refuse_exit -U_FORTIFY_SOURCE \
	$(addprefix -fno-builtin-,$(filter-out __%,$(REPLACED))) \
	-fsanitize=null,nonnull-attribute,integer-divide-by-zero

# AddressSanitizer's mode for kernels, cut down to a call before each write, needs no library.
GCC_CHECKS := -fsanitize=bounds,kernel-address -fno-sanitize-recover=bounds \
	--param=asan-instrumentation-with-call-threshold=0 --param=asan-instrument-reads=0
CLANG_WRITE_CHECKS := -Xclang -fsanitize=kernel-address -Xclang -fsanitize-recover=kernel-address \
	$(foreach setting,instrumentation-with-call-threshold instrument-reads instrument-byval \
	stack globals,-mllvm -asan-$(setting)=0)

# clang's check for null misses `nothing[3]`, since the sum is no longer null. gcc's does not.
CLANG_CHECKS := -fsanitize=array-bounds,pointer-overflow -fno-sanitize-recover=array-bounds

# ---- On the desktop

# These keep the table of lines true: only a function that is marked so is inlined, and its code
# stays just after the line that calls it.
DESKTOP_GCC_FLAGS := $(GCC_CHECKS) -gstatement-frontiers -fno-reorder-blocks -fno-early-inlining \
	-fno-inline-functions-called-once
DESKTOP_CLANG_FLAGS := $(CLANG_CHECKS) -finline-hint-functions

# With -g2 the compiler also gives the layout of `state`, which an export does without.
DESKTOP_FLAGS := $(USER_CART_FLAGS) -g2 -O1 -pipe -fstack-protector-strong

# Without -Bsymbolic a cart's own `wait` would call libc's. macOS's linker has no --wrap.
ifeq ($(shell uname),Darwin)
DESKTOP_LINK := -shared -fPIC -w -undefined dynamic_lookup
else
DESKTOP_LINK := -shared -fPIC -w -Wl,-Bsymbolic $(REPLACED:%=-Wl,--wrap=%)
DESKTOP_CLANG_FLAGS += $(CLANG_WRITE_CHECKS)
endif

# ---- For a page

# Debian's clang ignores -fPIC for WASI, so it compiles for another target, with WASI's headers.
WASM_CODE := -O2 -ffp-contract=off -mbulk-memory -mnontrapping-fptoint -msign-ext -mmutable-globals
WASI_HEADERS ?= /usr/include/wasm32-wasi
SIDE_MODULE_FLAGS := --target=wasm32-unknown-emscripten $(WASM_CODE) -fPIC -fvisibility=default \
	-nostdlibinc -isystem $(WASI_HEADERS) -D__wasi__ -D_Thread_local=
SIDE_MODULE_LINK := --experimental-pic -shared -Bsymbolic --allow-undefined

# A page cannot interrupt a cart, so a user's cart calls in at each step.
USER_MODULE_FLAGS := $(USER_CART_FLAGS) $(CLANG_CHECKS) $(CLANG_WRITE_CHECKS) -fvisibility=default \
	-fdebug-compilation-dir=. $(foreach flag,type=3 trace-pc no-prune,-Xclang -fsanitize-coverage-$(flag))
EXPORT_FLAGS := $(SIDE_MODULE_FLAGS) $(USER_MODULE_FLAGS)

# In the page, optimising would take longer than all the rest of an edit.
IN_PAGE_FLAGS := $(USER_MODULE_FLAGS) -g2 -O0 -Xclang -disable-llvm-verifier

# What the page compiles for a link or an export is to be small.
SHARING_FLAGS := $(USER_MODULE_FLAGS) -Os -w -Xclang -disable-llvm-verifier

# ---- The constants

C_CART_CONSTANTS := $(foreach name,DESKTOP_FLAGS DESKTOP_LINK DESKTOP_GCC_FLAGS DESKTOP_CLANG_FLAGS \
	EXPORT_FLAGS SIDE_MODULE_LINK,-D$(name)='"$($(name))"')
PAGE_CONSTANTS := $(foreach name,IN_PAGE_FLAGS SHARING_FLAGS SIDE_MODULE_LINK,--define:$(name)='"$(strip $($(name)))"')
