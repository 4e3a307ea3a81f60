// The HUD workload in Dear ImGui, up to its draw lists: nothing is sent to a renderer.
#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const int n = atoi(argv[1]), frames = atoi(argv[2]);
  ImGui::CreateContext();
  ImGuiIO &io = ImGui::GetIO();
  io.DisplaySize = {2000, n / 20 * 24.f + 100}; // so that none is clipped
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.Fonts->Build();
  std::vector<int> values(n);
  for (int i = 0; i < n; i++) values[i] = i % 97;
  std::vector<double> times;
  for (int frame = 0; frame < frames + 20; frame++) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = frame % 100; i < n; i += 100) values[i] = (values[i] + 1) % 100;
    io.DeltaTime = 1 / 60.f;
    io.MousePos = {float(frame * 7 % 1800), float(frame * 3 % 1100)};
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("hud", nullptr, ImGuiWindowFlags_NoDecoration);
    for (int i = 0; i < n; i++) {
      char label[32];
      snprintf(label, sizeof label, "Item %d", values[i]);
      if (i % 20) ImGui::SameLine();
      ImGui::PushID(i);
      if (i % 2) ImGui::Button(label, {88, 20});
      else ImGui::ProgressBar(values[i] / 100.f, {88, 20}, label);
      ImGui::PopID();
    }
    ImGui::End();
    ImGui::Render();
    if (frame >= 20) times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  printf("{\"ms\": %f, \"p99\": %f}\n", times[times.size() / 2], times[times.size() * 99 / 100]);
}
