plugins { application }

repositories {
    if (hasProperty("bundle")) maven(property("bundle")!!) else mavenLocal()
    mavenCentral()
}

dependencies { implementation("io.github.summarizer4j:summarizer-core:${property("summarizer.version")}") }

application {
    mainModule = "newcomer"
    mainClass = "newcomer.Main"
}
