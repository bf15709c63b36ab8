fn main() {
    rowl_call::run();
}
