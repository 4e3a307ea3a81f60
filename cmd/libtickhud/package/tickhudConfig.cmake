# find_package(tickhud) gives tickhud::tickhud, which is the shared library, and tickhud::static.
if(TARGET tickhud::tickhud)
  return()
endif()
get_filename_component(_tickhud "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(tickhud::tickhud SHARED IMPORTED)
set_target_properties(tickhud::tickhud PROPERTIES
  IMPORTED_LOCATION "${_tickhud}/@shared@"
  INTERFACE_INCLUDE_DIRECTORIES "${_tickhud}/include")
if(WIN32)
  set_target_properties(tickhud::tickhud PROPERTIES IMPORTED_IMPLIB "${_tickhud}/lib/libtickhud.dll.a")
endif()

add_library(tickhud::static STATIC IMPORTED)
set_target_properties(tickhud::static PROPERTIES
  IMPORTED_LOCATION "${_tickhud}/lib/libtickhud.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_tickhud}/include"
  INTERFACE_LINK_LIBRARIES "@needs@")
unset(_tickhud)
