#include "codegen/kernel_text.hpp"

#include "base/template.hpp"
#include "codegen/constants.hpp"
#include "codegen/lane_text.hpp"
#include "embedded/kernels.hpp"
#include "embedded/templates.hpp"

#include <fmt/format.h>

namespace framegate {

std::string KernelText::pixel_body() const {
    std::string loading;
    std::string making;
    for (int pixel = 0; pixel < form_.block_width; ++pixel) {
        const std::string number = std::to_string(pixel);
        loading += filled(embedded::load_pixel_cl,
                          {{"N", number}, {"LOADS", steps_.loads(pixel, "fg_from" + number)}});
        making += filled(
            embedded::make_pixel_cl,
            {{"N", number}, {"PASSES", steps_.passes(pixel, result_site_)}, {"STORE", steps_.store(pixel)}});
    }
    return filled(embedded::pixels_gpu_cl, {{"LOAD_PIXELS", loading}, {"MAKE_PIXELS", making}});
}

/// What the SDK's own bodies in kernels/ are told of the first step.
std::string KernelText::first_step_macros() const {
    if (!steps_.makes_first_step())
        return "";
    const auto parameter = [](auto which) { return fmt::format("fg_p0_{}", static_cast<int>(which)); };
    const auto view = [&](int input) {
        return steps_.stored_view(input, stage_.steps.front().effect->info.alpha);
    };
    if (is_filter(*stage_.steps.front().effect))
        return define("FG_TAPS", parameter(FilterParameter::taps)) + define("FG_INPUT_VIEW", view(0)) +
               define("FG_ACROSS_VIEW", view(1)) + define("FG_DOWN_VIEW", view(2));
    return define("FG_MOST_RADIUS", most_blur_radius) +
           define("FG_RADIUS", parameter(BuiltInParameter::radius)) +
           define("FG_BELL", parameter(BuiltInParameter::bell)) +
           define("FG_RATIO", parameter(BuiltInParameter::ratio)) +
           define("FG_EXPANDS", begins_with(stage_, BuiltInPass::expand)) + define("FG_INPUT_VIEW", view(0)) +
           define("FG_OUTPUT_VIEW", steps_.output_view());
}

std::string KernelText::shade_run() const {
    std::string runs;
    std::string pixels;
    for (const int i : steps_.held_inputs()) {
        const FrameShape& input = stage_.inputs[i];
        // Floats need no converting, and the wait for them hides behind the passes' work.
        if (input.format == PixelFormat::rgba32f) {
            pixels += steps_.load(i, 0, "fg_pos0");
            continue;
        }
        runs += fmt::format("FG_RUN_OF(fg_run{0}, FG_RUN); {1}, fg_at, fg_length, fg_run{0}); ", i,
                            is_yuv(input.format) ? "fg_load_yuv_run(" + steps_.yuv_input(i)
                                                 : fmt::format("fg_load_run(fg_in{}, {}", i,
                                                               steps_.stored_view(i, input.alpha)));
        pixels += fmt::format("const float4 fg_v{0}_0 = fg_run{0}[fg_i]; ", i);
    }
    const bool direct = stage_.output.format == PixelFormat::rgba32f;
    const bool yuv = is_yuv(stage_.output.format);
    return filled(embedded::shade_run_cl,
                  {{"LOAD_RUNS", runs},
                   {"LOADS", pixels},
                   {"PASSES", steps_.passes(0, result_site_)},
                   {"STORE", direct ? steps_.store(0) : "fg_pixels[fg_i] = " + steps_.result(0) + ";"},
                   {"STORE_RUN", direct || yuv ? ""
                                               : "fg_store_run(fg_out, " + steps_.output_view() +
                                                     ", fg_at, fg_length, fg_pixels);"}});
}

std::string KernelText::serial_body() const {
    const std::string_view body = stage_.both_axes               ? embedded::blur_cpu_cl
                                  : steps_.makes_first_step()    ? embedded::resize_cpu_cl
                                  : is_yuv(stage_.output.format) ? embedded::yuv_store_cpu_cl
                                                                 : embedded::pixels_cpu_cl;
    return (form_.lanes ? LaneText(steps_, lanes_).shade_run() : shade_run()).append(body);
}

std::string KernelText::wide_body() const {
    const std::string loading = steps_.loads(0, "fg_pos0");
    const std::string shading = steps_.passes(0, result_site_);
    if (is_yuv(stage_.output.format)) {
        std::string text = filled(embedded::shade_pixel_cl,
                                  {{"LOADS", loading}, {"PASSES", shading}, {"RESULT", steps_.result(0)}});
        if (!form_.overlaps)
            return text.append(embedded::yuv_store_cl);
        return text.append(stage_.both_axes ? embedded::blur_gpu_cl : embedded::yuv_columns_cl)
            .append(embedded::yuv_store_group_cl);
    }
    const auto storing = [&](std::string_view text) {
        return filled(text, {{"LOADS", loading}, {"PASSES", shading}, {"STORE", steps_.store(0)}});
    };
    if (stage_.both_axes)
        return storing(embedded::finish_pixel_cl)
            .append(is_filter(*stage_.steps.front().effect) ? embedded::filter_gpu_cl
                                                            : embedded::blur_gpu_cl);
    return form_.loops_over_rows ? storing(embedded::rows_gpu_cl) : pixel_body();
}

std::string KernelText::whole() const {
    return fmt::format("{}{}\n{}{}\n{}}}", steps_.header(),
                       steps_.watching().rewritten ? " FGI_BEGIN(0);" : "",
                       steps_.output_macros() + first_step_macros() +
                           (form_.overlaps ? define("FG_CHROMA_REACH", form_.chroma_reach) : ""),
                       form_.execution == Execution::serial ? serial_body() : wide_body(),
                       steps_.watching().reached ? "fgi_leave(fgi);\n" : "");
}

} // namespace framegate
