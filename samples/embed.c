/* Renders one frame from C, in memory from the SDK, which needs no staging copy. */
#include <framegate/framegate.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    framegate_engine* engine = NULL;
    framegate_effect* vignette = NULL;
    framegate_chain* chain = NULL;
    framegate_frame frame = {
        .struct_size = sizeof frame, .width = 1920, .height = 1080, .format = FRAMEGATE_RGBA8};
    const framegate_frame* inputs[] = {&frame};
    const framegate_request request = {
        .struct_size = sizeof request, .inputs = inputs, .input_count = 1, .output = &frame};

    int failed = framegate_engine_create(NULL, &engine) ||
                 framegate_effect_find("vignette", NULL, &vignette) ||
                 framegate_chain_create(engine, &vignette, 1, &chain) ||
                 framegate_chain_set_text(chain, "amount", "0.5") || framegate_frame_allocate(engine, &frame);
    if (!failed) {
        memset(frame.data, 200, frame.pitch * frame.height);
        failed = framegate_chain_render(chain, &request);
    }
    if (failed) {
        fprintf(stderr, "%s\n", framegate_last_error());
    } else {
        const unsigned char* pixels = frame.data;
        printf("%s: centre %d, corner %d\n", framegate_engine_device(engine),
               pixels[540 * frame.pitch + frame.pitch / 2], pixels[0]);
    }

    framegate_frame_free(&frame);
    framegate_chain_destroy(chain);
    framegate_effect_destroy(vignette);
    framegate_engine_destroy(engine);
    return failed;
}
