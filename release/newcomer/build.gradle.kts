plugins { application }

repositories {
    maven { url = uri(property("bundle")!!) }
    mavenCentral()
}

dependencies { implementation("io.github.summarizer4j:summarizer-core:${property("summarizer.version")}") }

application {
    mainModule = "newcomer"
    mainClass = "newcomer.Main"
}
