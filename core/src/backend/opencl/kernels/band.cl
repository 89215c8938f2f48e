// Some consecutive rows of one pyramid level's windows. band.wgsl describes the fields.
typedef struct {
    uint source_start, source_stride, channels, first_weight, last_x, last_y, rotated, column_taps, row_taps;
    uint width, height, first_word, pitch, step, columns, rows, first_fail, fail_pitch, first_window;
} Band;

// The components of each kernel's first argument, which match `Args` in band.wgsl.
#define FIRST(args) (args).s0
#define HIT_ROOM(args) (args).s1
#define FIRST_HIT_WORD(args) (args).s2

#define HIT_IS_MARGIN 0x10000u
#define HIT_IS_SKIPPED 0x20000u
