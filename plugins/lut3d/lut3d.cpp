// Reads the file through OpenColorIO, and fills the tables whenever the file changes.
#include <framegate/plugin.hpp>

#include <OpenColorIO/OpenColorIO.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

namespace {

namespace ocio = OCIO_NAMESPACE;
using Entry = std::array<float, 4>;
using PackedEntry = std::array<std::uint32_t, 2>;

constexpr int baked_side = 65;
constexpr unsigned largest_side = 181; // The kernel has 15 bits for its square.

struct SavedFile {
    std::filesystem::path path;
    std::filesystem::file_time_type time;
    std::uintmax_t bytes = 0;
    bool operator==(const SavedFile&) const = default;
};

struct Tables {
    std::array<Entry, 4> domain{};
    std::vector<Entry> lattice;
    std::vector<PackedEntry> packed_lattice;
};

struct Grid {
    int side = baked_side;
    std::array<double, 3> scale{1, 1, 1}; ///< From a colour to 0 to 1 across the lattice.
    std::array<double, 3> offset{};
};

/// The file's own lattice, if it is one with at most a domain before it. Anything else is baked from 0 to 1.
Grid grid_of(const ocio::GroupTransform& steps) {
    const int count = steps.getNumTransforms();
    const auto cube = count == 1 || count == 2
                          ? ocio::DynamicPtrCast<const ocio::Lut3DTransform>(steps.getTransform(count - 1))
                          : nullptr;
    if (!cube || cube->getGridSize() > largest_side)
        return {};
    Grid grid{static_cast<int>(cube->getGridSize())};
    if (count == 1)
        return grid;
    const auto domain = ocio::DynamicPtrCast<const ocio::MatrixTransform>(steps.getTransform(0));
    if (!domain)
        return {};
    std::array<double, 16> matrix{};
    std::array<double, 4> offset{};
    domain->getMatrix(matrix.data());
    domain->getOffset(offset.data());
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column)
            if ((matrix[4 * row + column] != 0) != (row == column))
                return {};
        grid.scale[row] = matrix[5 * row];
        grid.offset[row] = offset[row];
    }
    return grid;
}

/// Empty if a value would move by more than a millionth, the last digit that LUT files have.
std::vector<PackedEntry> packed(const std::vector<Entry>& lattice, Entry& step, Entry& lowest) {
    constexpr double top_code = (1 << 21) - 1;
    std::vector<PackedEntry> entries(lattice.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [low, high] =
            std::ranges::minmax(lattice, {}, [&](const Entry& entry) { return entry[axis]; });
        const double range = static_cast<double>(high[axis]) - low[axis];
        if (range > 4 ||
            std::ranges::any_of(lattice, [&](const Entry& entry) { return !std::isfinite(entry[axis]); }))
            return {};
        lowest[axis] = low[axis];
        step[axis] = static_cast<float>(range / top_code);
        for (std::size_t i = 0; range > 0 && i < lattice.size(); ++i) {
            const auto code = static_cast<std::uint32_t>(
                std::lround((static_cast<double>(lattice[i][axis]) - low[axis]) / range * top_code));
            if (axis < 2)
                entries[i][axis] = code;
            else
                entries[i] = {entries[i][0] | code << 21, entries[i][1] | code >> 11 << 21};
        }
    }
    return entries;
}

Tables read_tables(const std::filesystem::path& file) {
    const auto transform = ocio::FileTransform::Create();
    transform->setSrc(file.c_str());
    transform->setInterpolation(ocio::INTERP_TETRAHEDRAL);
    ocio::ClearAllCaches(); // It keeps files by name.
    const auto processor = ocio::Config::CreateRaw()->getProcessor(transform);
    const Grid grid = grid_of(*processor->createGroupTransform());

    const double last = grid.side - 1;
    std::vector<Entry> lattice(static_cast<std::size_t>(grid.side) * grid.side * grid.side);
    std::array<Entry, 4> domain{Entry{0, 0, 0, static_cast<float>(grid.side)}, Entry{}};
    for (std::size_t axis = 0, stride = 1; axis < 3; ++axis, stride *= grid.side) {
        domain[0][axis] = static_cast<float>(grid.scale[axis] * last);
        domain[1][axis] = static_cast<float>(grid.offset[axis] * last);
        for (std::size_t i = 0; i < lattice.size(); ++i)
            lattice[i][axis] = static_cast<float>(
                (static_cast<double>(i / stride % grid.side) / last - grid.offset[axis]) / grid.scale[axis]);
    }
    ocio::PackedImageDesc image(lattice.data(), std::ssize(lattice), 1, 4);
    processor->getOptimizedCPUProcessor(ocio::OPTIMIZATION_LOSSLESS)->apply(image);
    std::vector<PackedEntry> packed_lattice = packed(lattice, domain[2], domain[3]);
    return {domain, std::move(lattice), std::move(packed_lattice)};
}

/// Reading takes as long as several frames, and hosts make an instance for each thread. So the last file is
/// kept.
std::shared_ptr<const Tables> tables_of(const SavedFile& file) {
    static std::mutex mutex;
    static std::pair<SavedFile, std::shared_ptr<const Tables>> last;
    const std::lock_guard lock(mutex);
    if (last.first != file)
        last = {file, std::make_shared<Tables>(read_tables(file.path))};
    return last.second;
}

SavedFile as_saved(const std::filesystem::path& path) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path, error);
    if (error)
        throw std::system_error(error, path.string());
    return {std::filesystem::absolute(path), time, std::filesystem::file_size(path, error)};
}

class Lut3d {
public:
    void plan(framegate::Plan& plan) try {
        const std::filesystem::path path = plan.file("file");
        const SavedFile file = path.empty() ? SavedFile() : as_saved(path);
        if (file == file_)
            return;
        const auto tables = path.empty() ? std::make_shared<const Tables>() : tables_of(file);
        plan.fill_table("domain", tables->domain);
        plan.fill_table("lattice", tables->lattice);
        plan.fill_table("packed_lattice", tables->packed_lattice);
        file_ = file;
    } catch (const ocio::Exception& error) {
        plan.refuse_file(error.what());
    } catch (const std::system_error& error) {
        plan.refuse_file(error.what());
    }

private:
    SavedFile file_;
};

} // namespace

FRAMEGATE_PLUGIN(Lut3d)
