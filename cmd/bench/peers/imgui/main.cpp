// The HUD workloads in Dear ImGui, up to its draw lists: nothing is sent to a renderer.
// Usage: imgui N FRAMES [rest|move|fade|all|scroll]
#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

static void item(int i, int value) {
  char label[32];
  snprintf(label, sizeof label, "Item %d", value);
  ImGui::PushID(i);
  if (i % 2) ImGui::Button(label, {88, 20});
  else ImGui::ProgressBar(value / 100.f, {88, 20}, label);
  ImGui::PopID();
}

static void board(const std::vector<int> &values) {
  for (int i = 0; i < int(values.size()); i++) {
    if (i % 20) ImGui::SameLine();
    item(i, values[i]);
  }
}

// A column in a view 600 high, with the clipper that a careful user would add.
static void column(const std::vector<int> &values, int frame) {
  ImGui::BeginChild("view", {300, 600});
  ImGui::SetScrollY(frame * 3 % 1500);
  ImGuiListClipper clipper;
  clipper.Begin(values.size(), 20 + ImGui::GetStyle().ItemSpacing.y); // or it would measure a row
  while (clipper.Step())
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++) item(i, values[i]);
  ImGui::EndChild();
}

int main(int argc, char **argv) {
  const int n = argc > 1 ? atoi(argv[1]) : 0;
  const int frames = argc > 2 ? atoi(argv[2]) : 0;
  const std::string workload = argc > 3 ? argv[3] : "rest";
  const bool move = workload == "move";
  const bool fade = workload == "fade";
  const bool all = workload == "all";
  const bool scroll = workload == "scroll";
  if (n < 1 || frames < 1 || !(workload == "rest" || move || fade || all || scroll)) {
    fputs("usage: imgui N FRAMES [rest|move|fade|all|scroll]\n", stderr);
    return 2;
  }
  const int stride = all ? 1 : 100;
  ImGui::CreateContext();
  ImGuiIO &io = ImGui::GetIO();
  io.DisplaySize = {2000, std::max(2000.f, n / 20 * 24.f + 100)}; // room for the whole board, even when it has moved
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.Fonts->Build();
  std::vector<int> values(n);
  for (int i = 0; i < n; i++) values[i] = i % 97;
  std::vector<double> times;
  for (int frame = 0; frame < frames + 20; frame++) {
    const auto start = std::chrono::steady_clock::now();
    if (!scroll)
      for (int i = frame % stride; i < n; i += stride) values[i] = (values[i] + 1) % 100;
    io.DeltaTime = 1 / 60.f;
    io.MousePos = {float(frame * 7 % 1800), float(frame * 3 % 1100)};
    if (fade) ImGui::GetStyle().Alpha = (128 + frame % 128) / 255.f;
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, move ? float(frame % 50) : 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("hud", nullptr, ImGuiWindowFlags_NoDecoration);
    if (scroll) column(values, frame);
    else board(values);
    if (!ImGui::IsItemVisible()) {
      fputs("the last widget is clipped\n", stderr);
      return 1;
    }
    ImGui::End();
    ImGui::Render();
    if (frame >= 20) times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  printf("{\"ms\": %f, \"p99\": %f}\n", times[times.size() / 2], times[times.size() * 99 / 100]);
}
