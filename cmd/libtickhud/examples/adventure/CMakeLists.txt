cmake_minimum_required(VERSION 3.16)
project(adventure CXX)

find_package(tickhud 1 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(adventure main.cpp)
target_compile_features(adventure PRIVATE cxx_std_11)
target_link_libraries(adventure PRIVATE tickhud::tickhud $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2 OpenGL::GL)
