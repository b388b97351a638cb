# Tests, benchmarks and the other checks. Included by the Makefile.

.PHONY: test sanitize soak same-bits fuzz bench format format-check lint rooms docs

# ---- Each tests/test_NAME.c is a program; the other files there are shared by all.

ONLY ?= *
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=tests/test_%.c))))
TEST_SUPPORT := $(call objects,$(filter-out tests/test_%,$(wildcard tests/*.c)))

ifneq ($(filter test,$(MAKECMDGOALS)),)
$(call need_package,cmocka)$(call need,$(LIBPNG),libpng)$(call need,$(GIFLIB),giflib)
$(call need,$(LUA),Lua 5.3 or zlib)$(call need,$(STB),stb_textedit)
endif

$(BUILD)/tests/test_%: $(BUILD)/tests/test_%.o $(TEST_SUPPORT) $(OBJECTS)
	@$(LINK) $(shell pkg-config --libs cmocka)

# What a test program prints is kept, and shown whole only if it fails.
$(BUILD)/tests/%.passed: $(BUILD)/tests/% $(PROGRAM) always
	@$< >$<.log 2>&1 || { cat $<.log; echo "$* failed"; exit 1; }
	@echo "  ok $* ($$(grep -c '^\[       OK \]' $<.log))"

test: $(TESTS:=.passed)
	@echo "$$(cat $(TESTS:=.log) | grep -c '^\[       OK \]') passed, 0 failed"

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
sanitize:
	@LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.txt:print_suppressions=0 \
		$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

# The long runs that the tests only sample: 100,000 random frames of each cart under the
# sanitizers, and all the rivals' races.
soak:
	@WARMWHEELS_SOAK=1 $(MAKE) --no-print-directory sanitize ONLY=every_cart
	@WARMWHEELS_SOAK=1 $(MAKE) --no-print-directory test ONLY='race*'

same-bits: $(addprefix same-bits/,gcc-O0 gcc-O2 clang-O0 clang-O2)
same-bits/%: always
	$(call need_tool,$(firstword $(subst -, ,$*)))@$(MAKE) --no-print-directory test ONLY=same_bits \
		BUILD=$(BUILD)/$* CC=$(firstword $(subst -, ,$*)) CFLAGS=-$(lastword $(subst -, ,$*))

# ---- Each tests/fuzz/NAME.c feeds one parser, starting from our own files. The short run is
# seeded; FUZZ='-max_total_time=300' makes it a long one.

FUZZ ?= -seed=1 -runs=20000
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=tests/fuzz/%.c))))

fuzz:
	$(call need_tool,clang)@$(MAKE) --no-print-directory run-fuzzers BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)'

.PHONY: run-fuzzers
run-fuzzers: $(FUZZERS:=.fuzzed)

$(FUZZERS): %: %.o $(BUILD)/tests/random_edits.o $(OBJECTS)
	@$(LINK) -fsanitize=fuzzer

$(BUILD)/tests/fuzz/%.fuzzed: $(BUILD)/tests/fuzz/% always
	@mkdir -p $<.corpus
	@$< $(FUZZ) -max_len=8192 -timeout=20 -artifact_prefix=$<. $<.corpus \
		assets tests/data/formats tests/data/lua >$<.log 2>&1 || { tail -n 40 $<.log; exit 1; }
	@echo "  ok fuzz $*: $$(tail -n 1 $<.log)"

# ---- Each bench/bench_NAME.c is a program that prints rows of the one table.

BENCHES := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=bench/bench_%.c))))
BENCH_SUPPORT := $(call objects,$(filter-out bench/bench_%,$(wildcard bench/*.c)) \
	$(wildcard tests/harness.c tests/plain*.c))

ifneq ($(filter bench,$(MAKECMDGOALS)),)
$(call need,$(call has_header,chipmunk/chipmunk.h),Chipmunk2D)
endif

$(BUILD)/bench/bench_%: $(BUILD)/bench/bench_%.o $(BENCH_SUPPORT) $(OBJECTS)
	@$(LINK) -lchipmunk

bench: $(BENCHES) $(PROGRAM)
	@echo '| What | Ours | Beside a peer | Goal | |'
	@echo '|---|---|---|---|---|'
	@set -e; $(foreach bench,$(BENCHES),$(bench);)

# ---- The tutorial's pages and the pictures of docs/, made by the program's own code.

$(BUILD)/tools/tutorial: $(BUILD)/tools/tutorial.o $(OBJECTS)
	@$(LINK)

docs: $(BUILD)/tools/tutorial
	@$< docs

# ---- Style. FILES narrows each to some files.

FILES ?= $(filter %.c %.h,$(call files_under,src carts bench tools) $(wildcard tests/* tests/fuzz/*))

format:
	$(call need_tool,clang-format)@clang-format -i $(FILES)

format-check:
	$(call need_tool,clang-format)@clang-format --dry-run -Werror $(FILES)

# The web's C is marked with attributes that only its own target knows.
wasm_lint_flags = $(if $(filter src/web/wasm/%,$(1)),-Wno-unknown-attributes)
lint: $(addprefix lint/,$(filter %.c,$(FILES)))
lint/%: always
	$(call need_tool,clang-tidy)@said=$$(clang-tidy --quiet $* -- $(PROJECT_FLAGS) $(call runtime_flag,$*) $(call wasm_lint_flags,$*) 2>&1) || \
		{ echo "$$said"; exit 1; }

rooms:
	@tools/rooms.sh
