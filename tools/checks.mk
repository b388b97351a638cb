# Tests, benchmarks and the other checks. Included by the Makefile.

.PHONY: test sanitize bench format format-check lint

# ---- Each tests/test_NAME.c is a program; the other files there are shared by all.

ONLY ?= *
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(ONLY:%=tests/test_%.c))))
TEST_SUPPORT := $(call objects,$(filter-out tests/test_%,$(wildcard tests/*.c)))

ifneq ($(filter test,$(MAKECMDGOALS)),)
$(call need_package,cmocka)$(call need_package,libpng)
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

# ---- Style. FILES narrows each to some files.

FILES ?= $(filter %.c %.h,$(call files_under,src carts bench tools) $(wildcard tests/* tests/fuzz/*))

format:
	$(call need_tool,clang-format)@clang-format -i $(FILES)

format-check:
	$(call need_tool,clang-format)@clang-format --dry-run -Werror $(FILES)

lint: $(addprefix lint/,$(filter %.c,$(FILES)))
lint/%: always
	$(call need_tool,clang-tidy)@said=$$(clang-tidy --quiet $* -- $(PROJECT_FLAGS) 2>&1) || \
		{ echo "$$said"; exit 1; }
