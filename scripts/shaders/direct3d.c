// Compiles one HLSL compute shader with the flags that wgpu uses. Usage: direct3d FXC|DXC FILE
// The compiler's DLL must lie beside this program. The entry point is the function after `[numthreads(...)]`.

#define COBJMACROS
#include <d3dcompiler.h>
#include <stdio.h>

static char source[1 << 22];

static void *load(const char *library, const char *function) {
    void *address = GetProcAddress(LoadLibraryA(library), function);
    if (!address) {
        fprintf(stderr, "%s cannot be loaded\n", library);
        exit(2);
    }
    return address;
}

static HRESULT with_fxc(const char *entry, ID3DBlob **errors) {
    ID3DBlob *code;
    pD3DCompile compile = load("d3dcompiler_47.dll", "D3DCompile");
    return compile(source, strlen(source), NULL, NULL, NULL, entry, "cs_5_1", D3DCOMPILE_ENABLE_STRICTNESS, 0, &code, errors);
}

// MinGW has no header for DXC, so its COM methods are called by their places in the interfaces' tables.
#define METHOD(object, place, ...) ((HRESULT (*)(void *, __VA_ARGS__))(*(void ***)(object))[place])

static HRESULT with_dxc(const char *entry, ID3DBlob **errors) {
    const GUID compiler_class = {0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
    const GUID compiler_interface = {0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
    const GUID result_interface = {0x58346cda, 0xdde7, 0x4497, {0x94, 0x61, 0x6f, 0x87, 0xaf, 0x5e, 0x06, 0x59}};
    const struct { const void *text; SIZE_T length; UINT encoding; } buffer = {source, strlen(source), CP_UTF8};
    wchar_t wide_entry[64];
    mbstowcs(wide_entry, entry, ARRAYSIZE(wide_entry));
    const wchar_t *arguments[] = {L"-E", wide_entry, L"-T", L"cs_6_0", L"-HV", L"2018", L"-Ges", L"-no-warnings"};

    HRESULT (*create)(const GUID *, const GUID *, void **) = load("dxcompiler.dll", "DxcCreateInstance");
    void *compiler, *result;
    HRESULT status = create(&compiler_class, &compiler_interface, &compiler);
    if (FAILED(status)) return status;
    status = METHOD(compiler, 3, const void *, const wchar_t **, UINT32, void *, const GUID *, void **)(
        compiler, &buffer, arguments, ARRAYSIZE(arguments), NULL, &result_interface, &result);
    if (FAILED(status)) return status;
    METHOD(result, 3, HRESULT *)(result, &status);
    METHOD(result, 5, ID3DBlob **)(result, errors);
    return status;
}

int main(int count, char **arguments) {
    FILE *file = count == 3 ? fopen(arguments[2], "rb") : NULL;
    if (!file || !fread(source, 1, sizeof source - 1, file)) return 2;
    char entry[64], *attribute = strstr(source, "[numthreads");
    if (!attribute || sscanf(attribute, "%*[^\n] void %63[^(]", entry) != 1) return 2;

    ID3DBlob *errors = NULL;
    HRESULT status = (strcmp(arguments[1], "FXC") == 0 ? with_fxc : with_dxc)(entry, &errors);
    if (FAILED(status)) {
        const char *messages = errors ? ID3D10Blob_GetBufferPointer(errors) : "";
        fprintf(stderr, "%s refuses %s (0x%lx):\n%s\n", arguments[1], arguments[2], status, messages);
    }
    return FAILED(status);
}
