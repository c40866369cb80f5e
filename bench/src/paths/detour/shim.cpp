// Recast and Detour behind a few C functions: a tiled navigation mesh of a world of cubes, and paths on it.
//
// Blocks go straight into Recast's height field as spans, so no time is spent on triangles. Lengths are in blocks.

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

// The blocks from `low` up to below `high` in one column. All coordinates count from the low corner of the world.
struct Run {
    int32_t x, z, low, high;
};

struct Mesh {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::vector<dtPolyRef> corridor = std::vector<dtPolyRef>(4096);
    int polygons = 0;
};

namespace {

constexpr int CELLS_PER_BLOCK = 2;
constexpr float CELL = 1.0f / CELLS_PER_BLOCK;
// The walker is 2 blocks high and goes 1 up or down. It fits wherever a block is free, so the mesh is not eroded.
constexpr int HEIGHT = 2 * CELLS_PER_BLOCK;
constexpr int CLIMB = CELLS_PER_BLOCK;
// Each tile also reads this many blocks around it, so that its edges meet those of its neighbours.
constexpr int BORDER_BLOCKS = 2;
constexpr int BORDER = BORDER_BLOCKS * CELLS_PER_BLOCK;
// The defaults of Recast's demo, but that no small region is thrown away and no long edge is split.
constexpr int MERGED_REGION_AREA = 20 * 20;
constexpr float EDGE_ERROR = 1.3f;
constexpr int MOST_SEARCH_NODES = 65535;

template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

bool add_runs(rcContext &context, rcHeightfield &field, const std::vector<Run> &runs, int first_x, int first_z) {
    for (const Run &run : runs) {
        for (int i = 0; i < CELLS_PER_BLOCK * CELLS_PER_BLOCK; i++) {
            const int x = (run.x - first_x) * CELLS_PER_BLOCK + i % CELLS_PER_BLOCK;
            const int z = (run.z - first_z) * CELLS_PER_BLOCK + i / CELLS_PER_BLOCK;
            const auto low = static_cast<unsigned short>(run.low * CELLS_PER_BLOCK);
            const auto high = static_cast<unsigned short>(run.high * CELLS_PER_BLOCK);
            if (!rcAddSpan(&context, field, x, z, low, high, RC_WALKABLE_AREA, 0)) {
                return false;
            }
        }
    }
    return true;
}

// Hands the polygons of a tile to Detour. There is no detail mesh: it only refines heights, which no search reads.
bool add_polygons(Mesh &mesh, rcPolyMesh &polygons, int tile_x, int tile_z) {
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.walkableHeight = HEIGHT * CELL;
    params.walkableClimb = CLIMB * CELL;
    params.tileX = tile_x;
    params.tileY = tile_z;
    std::copy_n(polygons.bmin, 3, params.bmin);
    std::copy_n(polygons.bmax, 3, params.bmax);
    params.cs = CELL;
    params.ch = CELL;
    params.buildBvTree = true;
    unsigned char *data = nullptr;
    int size = 0;
    mesh.polygons += polygons.npolys;
    return dtCreateNavMeshData(&params, &data, &size) &&
           dtStatusSucceed(mesh.mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr));
}

bool add_tile(Mesh &mesh, const std::vector<Run> &runs, int tile_x, int tile_z, int tile_blocks, int levels) {
    rcContext context(false);
    const int first_x = tile_x * tile_blocks - BORDER_BLOCKS;
    const int first_z = tile_z * tile_blocks - BORDER_BLOCKS;
    const int blocks = tile_blocks + 2 * BORDER_BLOCKS;
    const int cells = blocks * CELLS_PER_BLOCK;
    const float min[3] = {float(first_x), 0, float(first_z)};
    const float max[3] = {float(first_x + blocks), float(levels), float(first_z + blocks)};

    Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    if (!rcCreateHeightfield(&context, *field, cells, cells, min, max, CELL, CELL) ||
        !add_runs(context, *field, runs, first_x, first_z)) {
        return false;
    }
    rcFilterWalkableLowHeightSpans(&context, HEIGHT, *field);

    Owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const bool built = rcBuildCompactHeightfield(&context, HEIGHT, CLIMB, *field, *compact) &&
                       rcBuildDistanceField(&context, *compact) &&
                       rcBuildRegions(&context, *compact, BORDER, 0, MERGED_REGION_AREA) &&
                       rcBuildContours(&context, *compact, EDGE_ERROR, 0, *contours) &&
                       rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons);
    return built && (polygons->npolys == 0 || add_polygons(mesh, *polygons, tile_x, tile_z));
}

} // namespace

// Builds the mesh of a world of `size` blocks, in square tiles of `tile_blocks`. Returns null if that fails.
extern "C" Mesh *detour_build(const Run *runs, size_t count, const int32_t size[3], int32_t tile_blocks) {
    const int tiles_x = (size[0] + tile_blocks - 1) / tile_blocks;
    const int tiles_z = (size[2] + tile_blocks - 1) / tile_blocks;
    std::vector<std::vector<Run>> tiles(tiles_x * tiles_z);
    const auto first_tile = [&](int c) { return std::max(c - BORDER_BLOCKS, 0) / tile_blocks; };
    const auto last_tile = [&](int c, int all) { return std::min((c + BORDER_BLOCKS) / tile_blocks, all - 1); };
    for (const Run *run = runs; run != runs + count; run++) {
        for (int z = first_tile(run->z); z <= last_tile(run->z, tiles_z); z++) {
            for (int x = first_tile(run->x); x <= last_tile(run->x, tiles_x); x++) {
                tiles[z * tiles_x + x].push_back(*run);
            }
        }
    }

    // A reference to a polygon has 22 bits for its tile and its number there.
    int tile_bits = 0;
    while (size_t{1} << tile_bits < tiles.size()) {
        tile_bits++;
    }
    dtNavMeshParams params{};
    params.tileWidth = float(tile_blocks);
    params.tileHeight = float(tile_blocks);
    params.maxTiles = 1 << tile_bits;
    params.maxPolys = 1 << (22 - tile_bits);
    auto mesh = std::make_unique<Mesh>();
    if (dtStatusFailed(mesh->mesh.init(&params))) {
        return nullptr;
    }
    for (int i = 0; i < tiles_x * tiles_z; i++) {
        if (!add_tile(*mesh, tiles[i], i % tiles_x, i / tiles_x, tile_blocks, size[1])) {
            return nullptr;
        }
    }
    return dtStatusSucceed(mesh->query.init(&mesh->mesh, MOST_SEARCH_NODES)) ? mesh.release() : nullptr;
}

extern "C" void detour_free(Mesh *mesh) { delete mesh; }

extern "C" int32_t detour_polygons(const Mesh *mesh) { return mesh->polygons; }

// Finds the corridor of polygons between two points, and says whether it goes all the way. It is not straightened.
extern "C" bool detour_find(Mesh *mesh, const float start[3], const float goal[3]) {
    const float reach[3] = {1, 2, 1};
    dtPolyRef ends[2] = {};
    float points[2][3] = {};
    mesh->query.findNearestPoly(start, reach, &mesh->filter, &ends[0], points[0]);
    mesh->query.findNearestPoly(goal, reach, &mesh->filter, &ends[1], points[1]);
    int length = 0;
    const dtStatus status = mesh->query.findPath(ends[0], ends[1], points[0], points[1], &mesh->filter,
                                                 mesh->corridor.data(), &length, int(mesh->corridor.size()));
    return dtStatusSucceed(status) && length > 0 && mesh->corridor[length - 1] == ends[1];
}
