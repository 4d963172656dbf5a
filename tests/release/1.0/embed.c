#include <framegate/framegate.h>

#include <stdio.h>

int main(int argc, char** argv) {
    unsigned char pixel[4] = {10, 20, 30, 255};
    const framegate_frame frame = {.struct_size = sizeof frame, .data = pixel, .width = 1, .height = 1};
    const framegate_frame* inputs[] = {&frame};
    const framegate_request request = {
        .struct_size = sizeof request, .inputs = inputs, .input_count = 1, .output = &frame};
    framegate_engine* engine = NULL;
    framegate_effect* effect = NULL;
    framegate_chain* chain = NULL;
    if (argc != 2 || framegate_engine_create(NULL, &engine) ||
        framegate_effect_find(argv[1], NULL, &effect) || framegate_chain_create(engine, &effect, 1, &chain) ||
        framegate_chain_render(chain, &request))
        return 1;
    printf("%d %d %d\n", pixel[0], pixel[1], pixel[2]);
    framegate_chain_destroy(chain);
    framegate_effect_destroy(effect);
    framegate_engine_destroy(engine);
    return 0;
}
