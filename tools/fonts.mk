# The window's typefaces, which are built into the program. Included by the Makefile.
# Without stb_truetype or one of the three files, the window uses the console's own font.

FONT_FOLDERS ?= /usr/share/fonts/* /usr/share/fonts/*/*
find_font = $(firstword $(wildcard $(FONT_FOLDERS:%=%/$(1).[ot]tf)))
FONT_sans := $(call find_font,Inter-Regular)
FONT_bold := $(call find_font,Inter-SemiBold)
FONT_mono := $(call find_font,JetBrainsMono-Regular)

FONTS := $(and $(STB),$(call wanted,fonts),$(FONT_sans),$(FONT_bold),$(FONT_mono),\
	$(addprefix $(BUILD)/fonts/,sans bold mono))

# The packages' notices, which `make install` ships.
FONT_NOTICES := $(if $(FONTS),$(patsubst /usr/share/doc/%/copyright,$(BUILD)/notices/%.txt,\
	$(wildcard $(patsubst %,/usr/share/doc/%/copyright,fonts-inter fonts-jetbrains-mono libstb-dev))))

$(FONTS): $(FONT_sans) $(FONT_bold) $(FONT_mono)
	@mkdir -p $(@D) && cp $(FONT_$(@F)) $@

# A notice that only refers to the Apache licence gets its text too.
$(FONT_NOTICES): $(BUILD)/notices/%.txt: /usr/share/doc/%/copyright
	@mkdir -p $(@D) && cat $< $$(grep -o -m1 /usr/share/common-licenses/Apache-2.0 $<) >$@

# stb_truetype is a header, which holds its own implementation.
$(BUILD)/stb_truetype.o: $(BUILD)/flags.txt
	@echo '#include <stb/stb_truetype.h>' | \
		$(CC) -DSTB_TRUETYPE_IMPLEMENTATION -fvisibility=hidden $(CPPFLAGS) -O2 -xc -c -o $@ -
